umwelt_module(world umwelt_body)
