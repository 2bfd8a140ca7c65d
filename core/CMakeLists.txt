umwelt_module(core)
