// Goes before every fragment shader. The live canvas has no depth buffer: it looks up the still
// picture's, which saves copying it each frame and lets hidden things show through.
#ifdef LIVE
uniform highp sampler2D u_still_depth;
uniform vec2 u_size;

float visibility(float depth, float through)
{
    ivec2 texel = ivec2(gl_FragCoord.x, u_size.y - gl_FragCoord.y);
    return depth <= texelFetch(u_still_depth, texel, 0).r ? 1.0 : through;
}
#else
float visibility(float depth, float through)
{
    return 1.0;
}
#endif
