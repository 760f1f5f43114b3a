shader_type canvas_item;

uniform vec4 flash;
uniform int first_flashed;
varying float strength;

void vertex() {
	strength = VERTEX_ID < first_flashed ? 0.0 : flash.a;
}

void fragment() {
	COLOR.rgb = mix(COLOR.rgb, flash.rgb, strength);
}
