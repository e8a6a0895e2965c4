wellfall_module(store match puzzle platform)
