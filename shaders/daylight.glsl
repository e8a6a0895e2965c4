// Goes before the scenery's shaders: its light, its haze, and its reactions to play.
uniform vec3 u_sun, u_shade; // multipliers, where 0.5 leaves a colour unchanged
uniform vec3 u_horizon, u_mist;
uniform vec4 u_air;  // 1 / the haze's reach, the ground's level, the mist's height, 1 from under the ground
uniform vec4 u_wave; // the light of the ring from a clear, and its radius
uniform float u_glow; // of a combo
uniform mat3 u_danger; // turns each colour into its look in the present danger
uniform vec3 u_eye_voxels;

// `paint` is from the palette: its alpha is 0 for a lamp.
vec3 lit(vec4 paint, float sun, float sky, vec3 place)
{
    float lamp = step(paint.a, 0.25);
    float out_from_well = length(place.xz);
    vec3 light = mix(2.0 * sky * mix(u_shade, u_sun, sun), vec3(1.0), lamp);
    light += u_wave.rgb * max(1.0 - abs(out_from_well - u_wave.w) / 16.0, 0.0) + (0.1 + 0.15 * lamp) * u_glow;
    vec3 colour = paint.rgb * light;

    float height = place.y - u_air.y;
    float mist = u_air.z > 0.0 ? smoothstep(u_air.z, 0.0, height) * step(0.0, height) : 0.0;
    colour = mix(colour, u_mist, mix(mist, 0.3 * step(height, 0.0), u_air.w));
    // Haze depends on the distance from the land, not from the eye, so zooming does not change it.
    float haze = 0.78 - 0.78 * exp(-max(out_from_well - 64.0, 0.0) * u_air.x);
    return u_danger * mix(colour, u_horizon, haze * (1.0 - 0.5 * lamp));
}

uniform vec3 u_clear_low, u_clear_high; // the box that is kept in sight

// x: how far the ray through a place runs inside that box, or less than 0 if it misses.
// y: more than 1 if the box begins behind the place.
vec2 through_box(vec3 place)
{
    vec3 ray = place - u_eye_voxels;
    vec3 low = (u_clear_low - u_eye_voxels) / ray;
    vec3 high = (u_clear_high - u_eye_voxels) / ray;
    vec3 enters = min(low, high);
    vec3 leaves = max(low, high);
    float enter = max(enters.x, max(enters.y, enters.z));
    float leave = min(leaves.x, min(leaves.y, leaves.z));
    return vec2((leave - max(enter, 0.0)) * length(ray), enter);
}
