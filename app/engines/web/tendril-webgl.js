// Draws Tendril creatures in plain WebGL 2, each in one draw call. MIT licence.

const VERTEX = `#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color;
uniform vec4 view;
uniform vec4 flash;
uniform int firstFlashed;
out vec2 vUv;
out vec4 vColor;
out vec4 vFlash;
void main() {
  gl_Position = vec4((position + view.xy) * view.zw, 0.0, 1.0);
  vUv = uv;
  vColor = vec4(color.rgb * color.a, color.a);
  vFlash = gl_VertexID < firstFlashed ? vec4(0.0) : flash;
}`;

const FRAGMENT = `#version 300 es
precision highp float;
in vec2 vUv;
in vec4 vColor;
in vec4 vFlash;
uniform sampler2D atlas;
out vec4 pixel;
void main() {
  vec4 color = texture(atlas, vUv, -0.4) * vColor;
  pixel = vec4(mix(color.rgb, vFlash.rgb * color.a, vFlash.a), color.a);
}`;

function programOf(gl) {
  const program = gl.createProgram();
  for (const [type, source] of [[gl.VERTEX_SHADER, VERTEX], [gl.FRAGMENT_SHADER, FRAGMENT]]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function textureOf(gl, image) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

// Returns draw(creature, camera), for the creatures of one rig. `atlas` is a loaded image. The camera has the x and y
// of the canvas's middle, and its `scale` in pixels for each unit, with y up.
export function createPainter(gl, atlas) {
  const program = programOf(gl);
  const [view, flash, firstFlashed] = ["view", "flash", "firstFlashed"].map((name) => gl.getUniformLocation(program, name));
  const texture = textureOf(gl, atlas);
  const layout = gl.createVertexArray();
  gl.bindVertexArray(layout);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  const [positions, uvs, colors] = [[2, gl.FLOAT], [2, gl.FLOAT], [4, gl.UNSIGNED_BYTE]].map(([size, type], index) => {
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.enableVertexAttribArray(index);
    gl.vertexAttribPointer(index, size, type, true, 0, 0);
    return buffer;
  });
  const upload = (buffer, data) => {
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.DYNAMIC_DRAW);
  };
  let last = null;
  let revision = 0;

  return (creature, camera) => {
    const { mesh } = creature;
    gl.useProgram(program);
    gl.bindVertexArray(layout);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    upload(positions, mesh.positions);
    if (last !== creature || revision !== mesh.revision) {
      last = creature;
      revision = mesh.revision;
      upload(uvs, mesh.uvs);
      upload(colors, mesh.colors);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, mesh.indices, gl.DYNAMIC_DRAW);
    }
    gl.uniform4f(view, mesh.x - camera.x, mesh.y - camera.y, 2 * camera.scale / gl.drawingBufferWidth,
                 2 * camera.scale / gl.drawingBufferHeight);
    gl.uniform4fv(flash, mesh.flash);
    gl.uniform1i(firstFlashed, mesh.firstFlashed);
    gl.drawElements(gl.TRIANGLES, mesh.indexCount, gl.UNSIGNED_INT, 0);
  };
}
