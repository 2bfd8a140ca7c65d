umwelt_module(body umwelt_assets)
