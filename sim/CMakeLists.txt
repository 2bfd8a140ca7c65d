umwelt_module(sim umwelt_actors)
