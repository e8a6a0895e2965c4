// A world's sky: a gradient, stars, an aurora, a sun or a planet, and three rows of far silhouettes.
// Only NIGHT has the aurora and the planet, which are slow to paint.
uniform vec3 u_top, u_horizon, u_bottom, u_sun_colour, u_ridge_colour;
uniform vec4 u_sun;   // x, y, radius, and 1 for a planet
uniform vec4 u_ridge; // height, the width of a step, roughness, strength
uniform vec2 u_night; // stars, aurora
uniform float u_aspect;

in vec2 v_place;
out vec4 o_colour;

float smooth_chance(float x, float row)
{
    return mix(chance_of(vec2(floor(x), row)).x, chance_of(vec2(floor(x) + 1.0, row)).x, smoothstep(0.0, 1.0, fract(x)));
}

#ifdef NIGHT
vec3 aurora(vec2 place)
{
    float above = 0.2 + 0.06 * sin(place.x * 3.1 + 0.6) + 0.025 * sin(place.x * 8.3) - place.y;
    float rays = 0.55 + 0.45 * smooth_chance(place.x * 46.0 + 200.0, 9.0);
    float curtain = smoothstep(-0.015, 0.012, above) * exp(-11.0 * max(above, 0.0)) * rays;
    return curtain * mix(vec3(0.05, 0.42, 0.28), vec3(0.3, 0.1, 0.45), clamp(above * 7.0, 0.0, 1.0));
}
#endif

vec3 with_sun(vec3 colour, vec2 place)
{
    vec2 offset = (place - vec2(u_sun.x * min(u_aspect / 1.6, 1.0), u_sun.y)) / u_sun.z;
    float reach = length(offset);
    float halo = 0.3 * glow(offset * u_sun.z / (0.4 + u_sun.z));
    vec3 disc = u_sun_colour;
#ifdef NIGHT
    vec3 normal = vec3(offset, sqrt(max(1.0 - reach * reach, 0.0)));
    float latitude = offset.y + 0.3 * offset.x + 0.12 * normal.z;
    float bands = 0.7 + 0.3 * smooth_chance(latitude * 17.0 + 40.0, 5.0);
    float daylight = 0.1 + 0.9 * smoothstep(-0.1, 0.9, dot(normal, vec3(-0.62, -0.7, 0.2)));
    disc *= mix(1.0, bands * daylight, u_sun.w);
    halo = mix(halo, 0.5 * exp(-30.0 * max(reach - 1.0, 0.0)), u_sun.w);
#endif
    return mix(colour + u_sun_colour * halo, disc, clamp((1.0 - reach) * u_sun.z * 700.0, 0.0, 1.0));
}

vec3 with_ridges(vec3 colour, vec2 place, vec3 clear_sky)
{
    for (float row = 0.0; row < 3.0; row++) {
        float side = u_ridge.y * (1.0 + 0.4 * row);
        float column = floor(place.x / side + 0.3 * row) + 300.0;
        float rise = 1.3 * smooth_chance(column * mix(side * 7.0, 1.0, u_ridge.z), row);
        float below = place.y - (HORIZON - 0.06 + 0.05 * row - floor(rise * u_ridge.x / (0.5 * side)) * 0.5 * side);
        float strength = u_ridge.w * (0.45 + 0.27 * row) * (1.0 - smoothstep(0.0, 0.3, below));
        colour = mix(colour, mix(clear_sky, u_ridge_colour, strength), step(0.0, below) * min(100.0 * u_ridge.w, 1.0));
    }
    return colour;
}

void main()
{
    vec2 place = (v_place - vec2(0.5, 0.0)) * vec2(u_aspect, 1.0);
    vec3 clear_sky = sky_gradient(u_top, u_horizon, u_bottom, place.y);
    vec3 colour = clear_sky;
#ifdef NIGHT
    colour += u_night.y * aurora(place);
#endif
    colour += u_night.x * stars(place * 24.0) * max(1.0 - 4.0 * dot(clear_sky, vec3(0.3)), 0.0);
    colour = with_ridges(with_sun(colour, place), place, clear_sky);
    o_colour = vec4(colour + dither(gl_FragCoord.xy), 1.0);
}
