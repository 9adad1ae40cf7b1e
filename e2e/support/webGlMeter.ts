import { expect } from "@playwright/test";

/** Runs in the page, before the editor. `window.meter` then tells what is asked of WebGL, by all canvases. */
function installMeter() {
  const prototype = WebGL2RenderingContext.prototype;
  const held = new Map();
  const meter = {
    draws: 0,
    uploadedBytes: 0,
    largestUpload: 0,
    /** With this off, all is uploaded but nothing is drawn, which saves a software renderer most of its time. */
    rasterises: true,
    /** Called when 32-bit indices are uploaded. While a house of a large town moves, they are its new cables. */
    onLongIndices() {},
    held: () => ({ objects: held.size, bytes: [...held.values()].reduce((sum, bytes) => sum + bytes, 0) }),
  };
  window.meter = meter;

  const after = (name, note) => {
    const original = prototype[name];
    prototype[name] = function (...given) {
      const result = original.apply(this, given);
      note(this, given, result);
      return result;
    };
  };
  for (const kind of ["Buffer", "Texture", "Renderbuffer", "Framebuffer", "VertexArray", "Program"]) {
    after(`create${kind}`, (_, __, object) => held.set(object, 0));
    after(`delete${kind}`, (_, [object]) => held.delete(object));
  }
  const hold = (gl, binding, bytes) => held.set(gl.getParameter(binding), bytes);
  const noteUpload = (gl, target, data, length = data.length) => {
    meter.uploadedBytes += length * data.BYTES_PER_ELEMENT;
    meter.largestUpload = Math.max(meter.largestUpload, length * data.BYTES_PER_ELEMENT);
    if (target === gl.ELEMENT_ARRAY_BUFFER && data instanceof Uint32Array) meter.onLongIndices();
  };
  after("bufferData", (gl, [target, data]) => {
    hold(
      gl,
      target === gl.ARRAY_BUFFER ? gl.ARRAY_BUFFER_BINDING : gl.ELEMENT_ARRAY_BUFFER_BINDING,
      data.byteLength ?? data,
    );
    // A number makes an empty buffer of that size.
    if (typeof data !== "number") noteUpload(gl, target, data);
  });
  after("bufferSubData", (gl, [target, , data, , length]) => noteUpload(gl, target, data, length));
  const holdTexture = (gl, [target, , format, width, height]) =>
    target === gl.TEXTURE_2D && hold(gl, gl.TEXTURE_BINDING_2D, width * height * (format === gl.RGBA32F ? 16 : 4));
  after("texStorage2D", holdTexture);
  after("texImage2D", (gl, given) => given.length > 6 && holdTexture(gl, given));
  after("renderbufferStorage", (gl, [, , width, height]) => hold(gl, gl.RENDERBUFFER_BINDING, width * height * 4));

  const countDraws = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...given) {
      meter.draws++;
      if (meter.rasterises) original.apply(this, given);
    };
  };
  for (const name of ["Arrays", "Elements", "ArraysInstanced", "ElementsInstanced"])
    countDraws(prototype, `draw${name}`);
  after("getExtension", (_, [name], extension) => {
    if (name === "WEBGL_multi_draw" && extension && !Object.hasOwn(extension, "multiDrawElementsWEBGL"))
      countDraws(extension, "multiDrawElementsWEBGL");
  });
}

/** Loads the editor's page again, with a meter on WebGL. */
export async function meterWebGl(editor) {
  await editor.page.addInitScript(installMeter);
  await editor.page.reload();
  await editor.page.getByLabel("Viewport").waitFor();
  await editor.settle();
}

export const setRasterising = (editor, on) => editor.page.evaluate((wanted) => (meter.rasterises = wanted), on);

export const heldByGpu = (editor) => editor.page.evaluate(() => meter.held());

/** The calls for one frame with the whole cell in view, and no shadows to draw again. */
export async function drawCalls(editor) {
  await editor.press("Home");
  await editor.settle();
  await expect.poll(() => framesWhileIdle(editor)).toBe(0);
  const count = () => editor.probe((probe) => [meter.draws, probe.rendererInfo().render.frame]);
  const [draws, frames] = await count();
  await editor.press(".");
  await editor.settle();
  const [moreDraws, moreFrames] = await count();
  return (moreDraws - draws) / (moreFrames - frames);
}

/** The frames that are drawn in the course of a number of the display's. */
export const framesWhileIdle = (editor, ticks = 10) =>
  editor.probe(async (probe, count) => {
    const first = probe.rendererInfo().render.frame;
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    return probe.rendererInfo().render.frame - first;
  }, ticks);
