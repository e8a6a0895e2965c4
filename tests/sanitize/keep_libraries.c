/* Linked into the sanitizer build only. LeakSanitizer cannot see the globals of a driver that has
 * been unloaded, and reports what they point to as leaked. So nothing is ever unloaded. */
int dlclose(void *library);

int dlclose(void *library)
{
    (void)library;
    return 0;
}
