umwelt_module(audio umwelt_world)
