#include "app/commands.h"
#include "app/state_json.h"
#include "store/library.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int cmd_verify(const Options *options)
{
    if (!options->file) return fail(EXIT_WRONG_CALL, "verify needs a replay: wellfall verify FILE");
    FileData data;
    Replay replay;
    Reel reel;
    Diagnosis diagnosis = library_read(options->file, &data, &replay);
    if (!diagnosis.fault) diagnosis = reel_verify(&reel, &replay);
    free(data.bytes);
    if (diagnosis.fault) return fail(EXIT_FAILED, "%s: %s", options->file, diagnosis.cause);
    if (json_write_line(state_json(&reel.game, true), stdout)) return EXIT_OK;
    return fail(EXIT_FAILED, "cannot write the state: %s", strerror(errno));
}
