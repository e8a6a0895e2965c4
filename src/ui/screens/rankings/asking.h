/* The wait for the server's answer to a question, and what is said if there is none. */
#pragma once

#include "ui/screens/screen.h"

typedef struct {
    const char *title;
    Ask ask;
    /* Is given the answer in the desk, and this as its state. It must leave the screen. */
    ScreenAction *answered;
    char name[PLAYER_NAME_SIZE]; /* for `answered` */
    Bytes upload;                /* the screen frees it */
    bool offers_long_link;
    int number;
    AnswerStatus status;
} Asking;

/* `how` is GO_PUSH or GO_REPLACE. */
Transition asking_open(TransitionKind how, const Asking *asking);

/* For `answered`, if the answer is not what it should be. */
Transition asking_refuse(const ScreenCall *call);
