umwelt_module(app umwelt_sim umwelt_render umwelt_audio umwelt_xr)
