// A tile and its wire, from their distances to this pixel. The result has premultiplied alpha.

uniform vec3 spokes[SIDES];
uniform vec3 walls[SIDES];  // Each side's outward normal and distance, less the gap and the rounding.
uniform float rounding, width, rim_width, glow_strength;
uniform float sharp;  // Pixels in a unit.
uniform vec4 casing, rim, pin, warning;

noperspective in vec4 at;
noperspective in vec2 on_arc;
flat in vec4 caps_back, caps_on, lengths_low, lengths_high, wave, look, old_ink, new_ink, face_ink;
flat in vec4 extras;

out vec4 color;

float inside(float distance) { return clamp(0.5 - distance * sharp, 0.0, 1.0); }

float distance_to_tile() {
    float beyond = 0.0;
    for (int side = 0; side < SIDES; side++) {
        float out_by = max(dot(at.xy, walls[side].xy) - walls[side].z, 0.0);
        beyond += out_by * out_by;
    }
    return sqrt(beyond) - rounding;
}

float squared_distance_to_spokes() {
    float lengths[9] = float[9](
        lengths_low.x, lengths_low.y, lengths_low.z, lengths_low.w,
        lengths_high.x, lengths_high.y, lengths_high.z, lengths_high.w, extras.x
    );
    float nearer = 0.0;
    for (int side = 0; side < SIDES; side++) {
        float along = dot(at.zw, spokes[side].xy), nearest = clamp(along, 0.0, lengths[side]);
        nearer = max(nearer, nearest * (2.0 * along - nearest));
    }
    return dot(at.zw, at.zw) - nearer + extras.y;
}

float squared_distance_to_arc() {
    float curve = caps_back.w, aside = on_arc.y - 0.5 * curve * dot(on_arc, on_arc);
    aside *= 2.0 / (1.0 + sqrt(max(1.0 - 2.0 * curve * aside, 0.0)));
    vec3 cap = on_arc.x < 0.0 ? caps_back.xyz : caps_on.xyz;
    float past = max(abs(on_arc.x) * cap.x + on_arc.y * cap.y - cap.z, 0.0);
    return aside * aside + past * past;
}

void main() {
    float stripes = inside((abs(fract((at.x + at.y) * 5.0) - 0.5) - 0.2) * 0.14);
    float to_tile = distance_to_tile(), frame = inside(-to_tile - 0.036);
    float to_line = sqrt(max(min(squared_distance_to_spokes(), squared_distance_to_arc()), 0.0));
    float to_wire = min(to_line - width, length(on_arc) - caps_on.w);

    float changed = clamp((wave.z - length(at.zw - wave.xy)) * 6.0, 0.0, 1.0), glare = wave.w * changed;
    vec4 ink = mix(old_ink, new_ink, changed);
    // A dead wire is thinner, so that power does not show by colour alone.
    float depth = -to_wire / width - 0.16 * (1.0 - ink.a);

    vec3 paint = face_ink.rgb + at.y * extras.w * 0.02;
    paint = mix(paint, rim.rgb, max(inside(-to_tile - rim_width) * rim.a, look.y * stripes * 0.45));
    paint = mix(paint, look.z > 0.0 ? pin.rgb : warning.rgb, frame * (look.z * 0.85 + look.w * stripes * 0.6));
    float halo = clamp(1.0 + depth / 3.2, 0.0, 1.0);
    paint = mix(paint, ink.rgb, halo * halo * (ink.a * glow_strength + glare * 0.3));
    color = vec4(paint, 1.0) * (inside(to_tile) * face_ink.a);
    color = mix(color, vec4(casing.rgb, 1.0), inside((-0.3 - depth) * width) * casing.a);

    float core = clamp(depth, 0.0, 1.0);
    vec3 body = ink.rgb * (0.86 + 0.14 * core * (2.0 - core));
    body = mix(body, vec3(1.0), core * core * (0.14 + 0.38 * ink.a) + glare * 0.45);
    body = mix(body, warning.rgb, look.x * stripes);
    color = mix(color, vec4(body, 1.0), inside(-depth * width)) * extras.z;
}
