// What Emscripten makes of the C program. platform/web/backend.h has the functions.

export interface Program {
    /** Returns the exit status, or nothing if the game goes on running. */
    callMain(words: string[]): number | undefined;
    ccall(name: string, returns: null, types: string[], values: unknown[]): void;
    _window_interrupt(): void;
    _window_close(): void;
    _window_fullscreen_changed(fullscreen: boolean, hasEscape: boolean): void;
    _host_end_text(): void;
    _host_go_back(): void;
    _pointer_wheel(clicks: number): void;
    _pointer_pinch(spread: number): boolean;
}

export default function createProgram(module: object): Promise<Program>;
