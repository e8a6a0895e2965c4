wellfall_module(store match platform)
