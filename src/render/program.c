#include "render/program.h"

#include "view/text/font.h"

extern const unsigned char COMMON_GLSL[], NOISE_GLSL[], DAYLIGHT_GLSL[], SCREEN_VERT[],
    BACKDROP_FRAG[], SKY_VERT[], SKY_FRAG[], SUN_SHADOW_VERT[], STRETCH_FRAG[], SCENERY_VERT[],
    SCENERY_FRAG[], SHADOW_VERT[], SHADOW_FRAG[], CUBE_VERT[], CUBE_FRAG[], FACE_VERT[],
    FACE_FRAG[], BLOOM_FRAG[], QUAD_VERT[], QUAD_FRAG[], PRESENT_FRAG[];

_Static_assert(ATLAS_SIDE == 1024, "quad.vert divides by this");

static const unsigned char *const SOURCES[PROGRAM_COUNT][2] = {
    [PROGRAM_BACKDROP] = {SCREEN_VERT, BACKDROP_FRAG},
    [PROGRAM_SKY] = {SKY_VERT, SKY_FRAG},
    [PROGRAM_SCENERY] = {SCENERY_VERT, SCENERY_FRAG},
    [PROGRAM_SUN_SHADOW] = {SUN_SHADOW_VERT, SHADOW_FRAG},
    [PROGRAM_SHADOW] = {SHADOW_VERT, SHADOW_FRAG},
    [PROGRAM_CUBE] = {CUBE_VERT, CUBE_FRAG},
    [PROGRAM_FACE] = {FACE_VERT, FACE_FRAG},
    [PROGRAM_BLOOM] = {SCREEN_VERT, BLOOM_FRAG},
    [PROGRAM_QUAD] = {QUAD_VERT, QUAD_FRAG},
    [PROGRAM_STRETCH] = {SCREEN_VERT, STRETCH_FRAG},
    [PROGRAM_PRESENT] = {SCREEN_VERT, PRESENT_FRAG},
};

static void attach(Programs *programs, GLuint program, GLenum stage, ProgramKind kind, int variant)
{
    const char *parts[] = {
        GLSL_HEADER,
        variant & WITH_GLASS ? "#define GLASS\n" : "",
        variant & WITH_PATTERNS ? "#define PATTERNS\n" : "",
        variant & WITH_SHADOWS ? "#define SHADOWS\n" : "",
        variant & WITH_SOFT_SHADOWS ? "#define SOFT_SHADOWS\n" : "",
        variant & WITH_BLUR ? "#define BLUR\n" : "",
        variant & WITH_DETAIL ? "#define DETAIL\n" : "",
        variant & WITH_CUT ? "#define CUT\n" : "",
        variant & WITH_MIRROR ? "#define MIRROR\n" : "",
        variant & WITH_FLAT ? "#define FLAT\n" : "",
        variant & WITH_LIFE ? "#define LIFE\n" : "",
        (const char *)NOISE_GLSL,
        kind == PROGRAM_SKY || kind == PROGRAM_SCENERY ? (const char *)DAYLIGHT_GLSL : "",
        stage == GL_VERTEX_SHADER ? (const char *)COMMON_GLSL : "",
        (const char *)SOURCES[kind][stage == GL_FRAGMENT_SHADER]};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, sizeof parts / sizeof *parts, parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) glGetShaderInfoLog(shader, sizeof programs->problem, NULL, programs->problem);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint build(Programs *programs, ProgramKind kind, int variant)
{
    static const char *const SAMPLERS[] = {[UNIT_ATLAS] = "u_atlas",
                                           [UNIT_PATTERNS] = "u_patterns",
                                           [UNIT_SHADOWS] = "u_shadows",
                                           [UNIT_SUN_SHADOWS] = "u_sun_shadows",
                                           [UNIT_SOURCE] = "u_source"};
    GLuint program = glCreateProgram();
    attach(programs, program, GL_VERTEX_SHADER, kind, variant);
    attach(programs, program, GL_FRAGMENT_SHADER, kind, variant);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked && !*programs->problem)
        glGetProgramInfoLog(program, sizeof programs->problem, NULL, programs->problem);
    glUseProgram(program);
    for (GLint unit = 0; unit <= UNIT_SOURCE; unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLERS[unit]), unit);
    return program;
}

GLuint program_use(Programs *programs, ProgramKind kind, int variant)
{
    GLuint *program = &programs->built[kind][variant];
    if (!*program) *program = build(programs, kind, variant);
    glUseProgram(*program);
    return *program;
}

void program_set(GLuint program, const char *name, float value)
{
    glUniform1f(glGetUniformLocation(program, name), value);
}

void program_set2(GLuint program, const char *name, float x, float y)
{
    glUniform2f(glGetUniformLocation(program, name), x, y);
}

void program_set3(GLuint program, const char *name, vec3s values)
{
    glUniform3fv(glGetUniformLocation(program, name), 1, values.raw);
}

void program_set4(GLuint program, const char *name, vec4s values)
{
    glUniform4fv(glGetUniformLocation(program, name), 1, values.raw);
}

void program_set_colour(GLuint program, const char *name, Colour colour)
{
    glUniform3f(glGetUniformLocation(program, name), (float)colour.r / 255, (float)colour.g / 255,
                (float)colour.b / 255);
}
