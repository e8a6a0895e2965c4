/* cmocka, with the headers that it wants first. */
#ifndef WELLFALL_TESTS_CHECK_H
#define WELLFALL_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state)

#endif
