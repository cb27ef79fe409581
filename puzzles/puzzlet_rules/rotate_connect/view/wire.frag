#version 330
// A tile and its wire, from their distances to this pixel. The result has premultiplied alpha.
#define SIDES 4

uniform vec3 spokes[SIDES];
uniform vec3 walls[SIDES];  // Each side's outward normal and distance, less the gap and the rounding.
uniform float rounding, width, pixel, reach, glow_strength;
uniform vec4 casing, rim, pin, warning;

in vec4 at;
in vec2 on_arc;
flat in vec4 caps_back, caps_on, lengths_low, lengths_high, wave, look, old_ink, new_ink, face_ink;
flat in vec4 extras;

out vec4 color;

float sharp;

float inside(float distance) { return clamp(0.5 - distance * sharp, 0.0, 1.0); }

vec4 over(vec4 under, vec3 ink, float cover) { return mix(under, vec4(ink, 1.0), cover); }

void main() {
    sharp = 1.0 / pixel;
    float lengths[9] = float[9](
        lengths_low.x, lengths_low.y, lengths_low.z, lengths_low.w,
        lengths_high.x, lengths_high.y, lengths_high.z, lengths_high.w, extras.x
    );
    float beyond = 0.0, nearer = 0.0;
    for (int side = 0; side < SIDES; side++) {
        float out_by = max(dot(at.xy, walls[side].xy) - walls[side].z, 0.0);
        beyond += out_by * out_by;
        float along = dot(at.zw, spokes[side].xy), nearest = clamp(along, 0.0, lengths[side]);
        nearer = max(nearer, nearest * (2.0 * along - nearest));
    }
    float to_tile = sqrt(beyond) - rounding;
    float to_spokes = dot(at.zw, at.zw) - nearer + extras.y;

    float curve = caps_back.w, to_hub = dot(on_arc, on_arc);
    float aside = on_arc.y - 0.5 * curve * to_hub;
    aside *= 2.0 / (1.0 + sqrt(max(1.0 - 2.0 * curve * aside, 0.0)));
    vec3 cap = on_arc.x < 0.0 ? caps_back.xyz : caps_on.xyz;
    float past = max(abs(on_arc.x) * cap.x + on_arc.y * cap.y - cap.z, 0.0);
    float to_line = sqrt(max(min(to_spokes, aside * aside + past * past), 0.0));
    float to_wire = min(to_line - width, sqrt(to_hub) - caps_on.w);

    float changed = clamp((wave.z - length(at.zw - wave.xy)) * 6.0, 0.0, 1.0);
    vec4 ink = mix(old_ink, new_ink, changed);
    float glare = wave.w * changed;

    float stripe = abs(fract((at.x + at.y) * 5.0) - 0.5);
    float stripes = clamp((0.2 - stripe) * 0.14 * sharp + 0.5, 0.0, 1.0);
    vec3 paint = face_ink.rgb + at.y / reach * 0.02;
    paint = mix(paint, rim.rgb, look.y == 1.0 ? stripes * 0.4 : 0.0);
    paint = mix(paint, rim.rgb, inside(-to_tile - 0.014) * rim.a);
    paint = mix(paint, pin.rgb, look.y == 2.0 ? inside(-to_tile - 0.04) * 0.85 : 0.0);
    float halo = clamp(1.0 - to_wire / (width * 3.2), 0.0, 1.0);
    paint = mix(paint, ink.rgb, halo * halo * (ink.a * glow_strength + glare * 0.3));
    color = vec4(paint, 1.0) * (inside(to_tile) * face_ink.a);

    color = over(color, casing.rgb, inside(to_wire - width * 0.3) * casing.a);
    float core = clamp(-to_wire / width, 0.0, 1.0);
    vec3 body = ink.rgb * (0.84 + 0.16 * core * (2.0 - core));
    body = mix(body, vec3(1.0), core * core * (0.07 + 0.45 * ink.a) + glare * 0.55);
    body = mix(body, warning.rgb, look.x * stripes);
    color = over(color, body, inside(to_wire)) * look.z;
}
