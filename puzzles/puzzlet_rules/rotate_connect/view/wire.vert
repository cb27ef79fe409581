// One instance is one wire, drawn over the whole of its cell. `ROW` in wire_renderer.py describes the inputs.

uniform vec4 bounds;  // What the camera shows.
uniform vec3 spokes[SIDES];  // Toward the middle of each side, and how far that is.
uniform mat2 skewed;  // Carries a regular polygon to this one.
uniform float reach;  // From the centre to the farthest corner.
uniform vec2 end_lengths;  // What is added to a loose end, and to a joined one.
uniform float now;
uniform float pixel;

in vec2 corner;
in vec4 place, arc, bend, style, front, was, becomes, face;

noperspective out vec4 at;  // On the tile, and on the turning wire.
noperspective out vec2 on_arc;
flat out vec4 caps_back, caps_on, lengths_low, lengths_high, wave, look, old_ink, new_ink, face_ink;
flat out vec4 extras;

vec3 cap(float along) {
    float angle = along * bend.x;
    return vec3(cos(angle), sin(angle), bend.x > 0.0 ? sin(angle) / bend.x : along);
}

void main() {
    // Cells overlap by a hair, so that rounding leaves no pixel between them undrawn.
    at.xy = corner + normalize(corner) * (0.1 * pixel);
    gl_Position = vec4((place.xy + at.xy - bounds.xy) / (bounds.zw - bounds.xy) * 2.0 - 1.0, 0.0, 1.0);

    float c = cos(place.z), s = sin(place.z);
    at.zw = skewed * mat2(c, s, -s, c) * inverse(skewed) * at.xy;
    vec2 from_hub = at.zw - arc.xy;
    on_arc = vec2(dot(from_hub, arc.zw), dot(from_hub, vec2(-arc.w, arc.z)));
    caps_back = vec4(cap(bend.y), bend.x);
    caps_on = vec4(cap(bend.z), bend.w);

    float lengths[9] = float[9](0., 0., 0., 0., 0., 0., 0., 0., 0.);
    int open = int(style.x), joined = int(style.y);
    for (int side = 0; side < SIDES; side++) {
        float extra = (joined >> side & 1) == 1 ? end_lengths.y : end_lengths.x;
        lengths[side] = (open >> side & 1) == 1 ? spokes[side].z + extra : 0.0;
    }
    lengths_low = vec4(lengths[0], lengths[1], lengths[2], lengths[3]);
    lengths_high = vec4(lengths[4], lengths[5], lengths[6], lengths[7]);
    extras = vec4(lengths[8], open == 0 ? 1e4 : 0.0, place.w, 1.0 / reach);

    // The change spreads from where the power comes in, and its glare dies away behind it.
    float share = (now - front.z) / front.w, ended = front.z + front.w;
    float glare = becomes.a * clamp(1.0 - (now - ended) / 0.22, 0.0, 1.0);
    wave = vec4(front.xy, now >= ended ? 99.0 : share * (length(front.xy) + reach), glare);
    look = vec4(style.z, style.w == 1.0, style.w == 2.0, style.w == 3.0);
    old_ink = was;
    new_ink = becomes;
    face_ink = face;
}
