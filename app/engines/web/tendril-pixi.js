// Draws a Tendril creature in PixiJS 8, with WebGL 2, in one draw call. MIT licence.

const VERTEX = `#version 300 es
in vec2 aPosition;
in vec2 aUV;
in vec4 aColor;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
uniform vec4 uWorldColorAlpha;
uniform vec4 uColor;
uniform vec4 uFlash;
uniform float uFirstFlashed;
out vec2 vUV;
out vec4 vColor;
out vec4 vFlash;
out vec4 vTint;
void main() {
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
  vUV = aUV;
  vColor = vec4(aColor.rgb * aColor.a, aColor.a);
  vFlash = float(gl_VertexID) < uFirstFlashed ? vec4(0.0) : uFlash;
  vTint = uColor * uWorldColorAlpha;
}`;

const FRAGMENT = `#version 300 es
in vec2 vUV;
in vec4 vColor;
in vec4 vFlash;
in vec4 vTint;
uniform sampler2D uTexture;
out vec4 pixel;
void main() {
  vec4 color = texture(uTexture, vUV) * vColor;
  pixel = vec4(mix(color.rgb, vFlash.rgb * color.a, vFlash.a), color.a) * vTint;
}`;

// PixiJS is passed in, so that this works with a bundler and with a script tag alike.
export function createView(PIXI, creature, atlas) {
  const { vertexCount, mostIndices } = creature.rig;
  if (!atlas.source.autoGenerateMipmaps) {
    atlas.source.autoGenerateMipmaps = true;
    atlas.source.unload();
  }
  const { VERTEX: forVertices, INDEX: forIndices, COPY_DST: changes } = PIXI.BufferUsage;
  const positions = new PIXI.Buffer({ data: new Float32Array(2 * vertexCount), usage: forVertices | changes });
  const colors = new PIXI.Buffer({ data: new Uint8Array(4 * vertexCount), usage: forVertices | changes });
  const indices = new PIXI.Buffer({ data: new Uint32Array(mostIndices), usage: forIndices | changes });
  const geometry = new PIXI.Geometry({
    attributes: {
      aPosition: { buffer: positions, format: "float32x2" },
      aUV: { buffer: creature.mesh.uvs.slice(), format: "float32x2" },
      aColor: { buffer: colors, format: "unorm8x4" },
    },
    indexBuffer: indices,
  });
  const shader = PIXI.Shader.from({
    gl: { vertex: VERTEX, fragment: FRAGMENT, preferredFragmentPrecision: "highp" },
    resources: {
      uTexture: atlas.source,
      flash: { uFlash: { value: new Float32Array(4), type: "vec4<f32>" }, uFirstFlashed: { value: 0, type: "f32" } },
    },
  });
  const view = new PIXI.Mesh({ geometry, shader });
  const { uniforms } = shader.resources.flash;
  let revision = -1;

  view.creature = creature;
  view.update = () => {
    const { mesh } = creature;
    view.position.set(mesh.x, mesh.y);
    positions.data.set(mesh.positions);
    positions.update();
    uniforms.uFlash.set(mesh.flash);
    uniforms.uFirstFlashed = mesh.firstFlashed;
    if (revision === mesh.revision) return;
    revision = mesh.revision;
    colors.data.set(mesh.colors);
    colors.update();
    indices.data.set(mesh.indices);
    indices.data.fill(0, mesh.indexCount);
    indices.update();
  };
  view.once("destroyed", () => {
    geometry.destroy(true);
    shader.destroy();
  });
  view.update();
  return view;
}
