/* What reading a replay, or a part of one, found. */
#ifndef WELLFALL_MATCH_DIAGNOSIS_H
#define WELLFALL_MATCH_DIAGNOSIS_H

typedef enum {
    FAULT_NONE,
    FAULT_UNSEALED, /* sound as far as it goes, but with no result: cut, or left by a crash */
    FAULT_DAMAGED,  /* empty, foreign, cut, altered, or past a limit */
    FAULT_NEWER,    /* as far as we can tell, sound; a later version may read it */
} Fault;

typedef struct {
    Fault fault;
    char cause[160]; /* plain words to follow the file's name and a colon; none come from it */
} Diagnosis;

#define DIAGNOSIS_SOUND ((Diagnosis){FAULT_NONE, ""})

Diagnosis diagnose(Fault fault, const char *format, ...);

#endif
