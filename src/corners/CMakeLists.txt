wellfall_module(corners core m)
