wellfall_module(match ai)
