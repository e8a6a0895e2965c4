wellfall_module(corners core)
