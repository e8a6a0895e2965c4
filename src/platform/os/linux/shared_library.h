/* Optional libraries are loaded when first needed, so the game starts sooner, and runs without
 * them.
 *
 * List the functions in a macro, LIST(X), of X(name) for each. A struct of LIST(FUNCTION_FIELD)
 * then has a pointer of the right type under each name, and LOAD_LIBRARY fills it. */
#pragma once

#include <stdbool.h>

#define FUNCTION_FIELD(name) __typeof__(name) *(name);
#define FUNCTION_NAME(name) #name,
#define LOAD_LIBRARY(file, LIST, functions)                                                        \
    shared_library_load(file, (const char *const[]){LIST(FUNCTION_NAME) NULL}, functions)

/* Returns false if the library or one of the functions is missing. It is never unloaded. */
bool shared_library_load(const char *file, const char *const *names, void *functions);
