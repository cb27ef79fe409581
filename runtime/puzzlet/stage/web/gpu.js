// WebGL 2 for gpu.py. It gives null where there is none.
(() => {
  const options = { alpha: false, antialias: false, depth: false, stencil: false };
  const gl = document.getElementById("stage").getContext("webgl2", options);
  if (!gl) return null;
  gl.enable(gl.SCISSOR_TEST);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  const setters = {
    [gl.FLOAT]: (at, values) => gl.uniform1fv(at, values),
    [gl.FLOAT_VEC2]: (at, values) => gl.uniform2fv(at, values),
    [gl.FLOAT_VEC3]: (at, values) => gl.uniform3fv(at, values),
    [gl.FLOAT_VEC4]: (at, values) => gl.uniform4fv(at, values),
    [gl.FLOAT_MAT2]: (at, values) => gl.uniformMatrix2fv(at, false, values),
    [gl.FLOAT_MAT3]: (at, values) => gl.uniformMatrix3fv(at, false, values),
    [gl.FLOAT_MAT4]: (at, values) => gl.uniformMatrix4fv(at, false, values),
  };
  // Python names programs and textures by number, which is cheaper to pass than an object. 0 is the canvas.
  const things = new Map([[0, { texture: null, framebuffer: null }]]);
  let count = 0, active = null, shared = null, view = null;
  const keep = (thing) => (things.set(++count, thing), count);
  const turn = (flag, on) => (on ? gl.enable(flag) : gl.disable(flag));

  function sharedBytes() {
    // Python's memory moves when it grows, which empties any view of it.
    if (!view.data.length) view.release(), (view = shared.getBuffer("u8"));
    return view.data;
  }

  function compile(program, kind, source) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  }

  return {
    share(bytes) {
      view?.release();
      shared?.destroy();
      shared = bytes.copy();
      view = shared.getBuffer("u8");
    },

    texture(width, height, isTarget, hasDepth) {
      const thing = { texture: gl.createTexture() };
      gl.bindTexture(gl.TEXTURE_2D, thing.texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
      for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, name, isTarget ? gl.NEAREST : gl.LINEAR);
      for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
      if (isTarget) {
        gl.bindFramebuffer(gl.FRAMEBUFFER, (thing.framebuffer = gl.createFramebuffer()));
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, thing.texture, 0);
        if (hasDepth) {
          gl.bindRenderbuffer(gl.RENDERBUFFER, (thing.depth = gl.createRenderbuffer()));
          gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, width, height);
          gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, thing.depth);
        }
        gl.bindFramebuffer(gl.FRAMEBUFFER, active);
      }
      return keep(thing);
    },

    free(name) {
      const { texture, framebuffer = null, depth = null } = things.get(name);
      if (active === framebuffer) active = null;
      gl.deleteFramebuffer(framebuffer);
      gl.deleteRenderbuffer(depth);
      gl.deleteTexture(texture);
      things.delete(name);
    },

    write(name, image, x, y, width, height) {
      const pixels = image.getBuffer("u8");
      gl.bindTexture(gl.TEXTURE_2D, things.get(name).texture);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels.data);
      pixels.release();
    },

    read(image, x, y, width, height) {
      const pixels = image.getBuffer("u8");
      gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels.data);
      pixels.release();
    },

    aim(target, left, bottom, right, top, clipLeft, clipBottom, clipRight, clipTop) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, (active = things.get(target).framebuffer));
      gl.viewport(left, bottom, right - left, top - bottom);
      gl.scissor(clipLeft, clipBottom, clipRight - clipLeft, clipTop - clipBottom);
    },

    clear(red, green, blue, alpha) {
      gl.clearColor(red, green, blue, alpha);
      gl.depthMask(true);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    },

    copy(source, ...corners) {
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, things.get(source).framebuffer);
      gl.blitFramebuffer(...corners, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, active);
    },

    program(vertex, fragment, inputs) {
      const program = gl.createProgram(), layout = gl.createVertexArray(), uniforms = {};
      const shaders = [compile(program, gl.VERTEX_SHADER, vertex), compile(program, gl.FRAGMENT_SHADER, fragment)];
      let place = 0;
      gl.bindVertexArray(layout);
      const buffers = JSON.parse(inputs).map((listed, divisor) => {
        const buffer = gl.createBuffer(), stride = listed.reduce((sum, [, size]) => sum + 4 * size, 0);
        let offset = 0;
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        for (const [name, size] of listed) {
          gl.bindAttribLocation(program, place, name);
          gl.enableVertexAttribArray(place);
          gl.vertexAttribPointer(place, size, gl.FLOAT, false, stride, offset);
          gl.vertexAttribDivisor(place++, divisor);
          offset += 4 * size;
        }
        return buffer;
      });
      gl.linkProgram(program);
      if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
        throw new Error([...shaders.map((each) => gl.getShaderInfoLog(each)), gl.getProgramInfoLog(program)].join(""));
      for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index--; ) {
        const { name, type } = gl.getActiveUniform(program, index), at = gl.getUniformLocation(program, name);
        uniforms[name.replace("[0]", "")] = (value) => setters[type](at, [value].flat());
      }
      return keep({ program, layout, buffers, uniforms });
    },

    // The shared bytes hold the vertices, and then the instances.
    draw(name, changed, image, fan, depth, vertices, vertexBytes, instances, instanceBytes, ...factors) {
      const { program, layout, buffers, uniforms } = things.get(name), bytes = sharedBytes();
      gl.useProgram(program);
      gl.bindVertexArray(layout);
      for (const [uniform, value] of Object.entries(changed ? JSON.parse(changed) : {})) uniforms[uniform]?.(value);
      for (const [index, start, length] of [[0, 0, vertexBytes], [1, vertexBytes, instanceBytes]]) {
        if (!length) continue;
        gl.bindBuffer(gl.ARRAY_BUFFER, buffers[index]);
        gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STREAM_DRAW, start, length);
      }
      gl.bindTexture(gl.TEXTURE_2D, things.get(image).texture);
      turn(gl.BLEND, factors.length);
      if (factors.length) gl.blendFuncSeparate(...factors);
      turn(gl.DEPTH_TEST, depth);
      turn(gl.CULL_FACE, depth);
      gl.depthMask(depth > 1);
      gl.drawArraysInstanced(fan ? gl.TRIANGLE_FAN : gl.TRIANGLES, 0, vertices, instances);
    },
  };
})()
