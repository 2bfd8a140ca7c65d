umwelt_module(render umwelt_world)
