"""The GLSL that draws lit boxes with smooth edges. It draws upside down, as the view's surface is stored."""

_BOX = """
#version 330
uniform mat3 axes;    // right, up and toward the camera
uniform vec3 eye;     // what is in the middle of the picture
uniform vec3 zoom;    // from world units to clip space
uniform vec3 low; uniform vec3 high;    // the sky's colours
in vec3 centre; in vec3 size; in vec2 spin; in vec4 colour; in vec2 haze;
noperspective out vec4 shade;

// A box turns in the upright plane of x, by spin.x, or of z, by spin.y.
vec3 turned(vec3 v) {
    vec2 c = cos(spin), s = sin(spin);
    v.xy = mat2(c.x, s.x, -s.x, c.x) * v.xy;
    v.zy = mat2(c.y, s.y, -s.y, c.y) * v.zy;
    return v;
}
vec3 projected(vec3 corner) { return ((centre + turned(corner * size)) * axes - eye) * zoom; }

// A warm sun from above, and a violet sky that fills the shade, in which colours deepen.
vec3 lit(vec3 normal) {
    float sun = max(dot(normal, vec3(0.10, 0.86, 0.50)), 0.0);
    return pow(colour.rgb, vec3(1.4 - 0.46 * sun)) * (vec3(0.60, 0.53, 0.66) + sun * vec3(0.50, 0.57, 0.41));
}

// All is worked out at the corners, because a software renderer pays dearly for each pixel.
void place(vec3 at, vec3 corner, vec3 light) {
    gl_Position = vec4(at.x, -at.y, at.z, 1.0);
    vec3 sky = mix(low, high, 0.5 + 0.5 * at.y);
    shade = vec4(mix(light, sky, corner.y > 0.0 ? haze.x : haze.y), 1.0) * colour.a;
}
"""

FACE_VERTEX = (
    _BOX
    + """
in vec3 corner; in vec3 normal; in vec4 roof;
void main() {
    vec3 at = corner;
    if (normal.y > 0.5) at.xz = mix(roof.xy, roof.zw, corner.xz + 0.5);
    float sheen = normal.y > 0.5 ? 0.02 * at.z - 0.12 * at.x : 0.07 * at.y * (1.0 - haze.y);
    place(projected(at), at, lit(turned(normal)) * (1.0 + sheen));
}
"""
)
FACE_FRAGMENT = """
#version 330
noperspective in vec4 shade; out vec4 pixel;
void main() { pixel = shade; }
"""

# Multisampling is slow in software. Instead each edge is drawn over with a thin line that fades to both sides.
EDGE_VERTEX = (
    _BOX
    + """
uniform vec2 pixels; uniform float highlight;
in vec3 corner; in vec3 first; in vec3 second; in float side;
noperspective out float across;
void main() {
    vec3 a = turned(first), b = turned(second), at = projected(corner);
    bool front_a = dot(a, axes[2]) > 0.0, front_b = dot(b, axes[2]) > 0.0;
    vec2 way = normalize((turned(cross(first, second)) * axes).xy + 1e-6);
    across = side * 1.4;
    at.xy += vec2(-way.y, way.x) * across * 2.0 / pixels;
    at.z += zoom.z * 5.0 / (zoom.x * pixels.x);
    vec3 light = front_a && front_b ? mix(max(lit(a), lit(b)), vec3(1.0), highlight) : lit(front_a ? a : b);
    place(front_a || front_b ? at : vec3(2.0), corner, light);
}
"""
)
EDGE_FRAGMENT = """
#version 330
noperspective in vec4 shade; noperspective in float across; out vec4 pixel;
void main() { pixel = shade * min(1.4 - abs(across), 1.0); }
"""
