umwelt_module(xr umwelt_world)
