wellfall_module(ai core)
