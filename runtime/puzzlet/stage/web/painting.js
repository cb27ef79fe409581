// A 2D canvas for painting.py. Its lengths, fills and shapes are those of platform/painting.py.
(() => {
  const images = new Map();
  const css = ([red, green, blue, alpha]) => `rgba(${red},${green},${blue},${alpha / 255})`;

  function sheet(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    // This keeps it off the graphics card, from which reading it back would be slow.
    return canvas.getContext("2d", { willReadFrequently: true });
  }
  const ruler = sheet(1, 1), scratches = {};

  // The sheet that is kept for a purpose, emptied. Making one takes longer than most drawings do.
  function scratch(purpose, width, height) {
    const pen = (scratches[purpose] ??= sheet(1, 1));
    Object.assign(pen.canvas, { width, height });
    return pen;
  }

  function sheetOf(image, width, height) {
    const pen = scratch("source", width, height), pixels = image.getBuffer("u8clamped");
    pen.putImageData(new ImageData(pixels.data.slice(), width, height), 0, 0);
    pixels.release();
    return pen.canvas;
  }

  function copyOut(pen, image) {
    const pixels = image.getBuffer("u8");
    pixels.data.set(pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data);
    pixels.release();
  }

  function style(pen, fill) {
    if (!fill) return "#fff";
    if (!Array.isArray(fill[0])) return css(fill);
    const [first, last, a, b] = fill;
    const gradient = Array.isArray(a)
      ? pen.createLinearGradient(...a, ...b)
      : pen.createRadialGradient(...b, 0, ...b, Math.abs(a));
    gradient.addColorStop(0, css(first));
    gradient.addColorStop(1, css(last));
    return gradient;
  }

  function trace(pen, points) {
    points.forEach(([x, y], index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
    // A line of no length still has its round ends.
    if (points.length) pen.lineTo(points.at(-1)[0] + 0.001, points.at(-1)[1]);
  }

  const shapes = {
    polygon(pen, corners) {
      trace(pen, corners);
      pen.fill("evenodd");
    },
    lines(pen, paths, lineWidth, caps) {
      Object.assign(pen, { lineWidth, lineCap: caps ? "round" : "butt", lineJoin: "round" });
      for (const path of paths) trace(pen, path);
      if (lineWidth > 0) pen.stroke();
    },
    ring(pen, [x, y], ...radii) {
      for (const [across, down] of radii) pen.moveTo(x + across, y), pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
      pen.fill("evenodd");
    },
    text(pen, text, [x, y], font, stroke) {
      Object.assign(pen, { font, textAlign: "center", lineWidth: 2 * stroke, lineJoin: "round" });
      y += pen.measureText("H").actualBoundingBoxAscent / 2;
      if (stroke > 0) pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
    },
  };

  function draw(pen, paint, [shape, ...details]) {
    pen.fillStyle = pen.strokeStyle = paint;
    pen.beginPath();
    shapes[shape](pen, ...details);
  }

  // Safari has no `filter`. So the shape is drawn out of sight, and its shadow falls where it should be.
  function blurred(width, height, shape, blur) {
    const margin = Math.ceil(3 * blur), sharp = scratch("sharp", width + 2 * margin, height + 2 * margin);
    const pen = scratch("apart", width, height), away = width + 2 * margin;
    sharp.translate(margin, margin);
    draw(sharp, "#fff", shape);
    Object.assign(pen, { shadowColor: "#fff", shadowBlur: 2 * blur, shadowOffsetX: away });
    pen.drawImage(sharp.canvas, -margin - away, -margin);
    pen.shadowColor = "transparent";
    return pen;
  }

  class Canvas {
    constructor(width, height) {
      Object.assign(this, { width, height, pen: sheet(width, height), mask: null });
    }

    paint(steps) {
      for (const [shape, fill, blur] of JSON.parse(steps)) {
        const { pen, width, height } = this;
        pen.globalCompositeOperation = fill ? "source-over" : "destination-out";
        const overlapsItself = shape[0] === "text" && shape[4] > 0;
        if (!blur && !this.mask && !overlapsItself) {
          draw(pen, style(pen, fill), shape);
          continue;
        }
        const apart = blur ? blurred(width, height, shape, blur) : scratch("apart", width, height);
        if (!blur) draw(apart, "#fff", shape);
        Object.assign(apart, { globalCompositeOperation: "source-in", fillStyle: style(apart, fill) });
        apart.fillRect(0, 0, width, height);
        apart.globalCompositeOperation = "destination-in";
        if (this.mask) apart.drawImage(this.mask.canvas, 0, 0);
        pen.drawImage(apart.canvas, 0, 0);
      }
      return this;
    }

    clip(toPainted) {
      this.mask = toPainted ? sheet(this.width, this.height) : null;
      this.mask?.drawImage(this.pen.canvas, 0, 0);
    }

    paste(image, width, height, left, top) {
      this.pen.globalCompositeOperation = "source-over";
      this.pen.drawImage(sheetOf(image, width, height), left, top);
    }

    read(image) {
      copyOut(this.pen, image);
    }
  }

  return {
    canvas: (width, height) => new Canvas(width, height),

    textWidth: (text, font) => Object.assign(ruler, { font }).measureText(text).width,

    lettering(image, width, height, text, font, x, y) {
      const pen = Object.assign(scratch("result", width, height), { font, fillStyle: "#fff" });
      pen.fillText(text, x, y);
      copyOut(pen, image);
    },

    async loadFont(family, bytes, weight) {
      document.fonts.add(await new FontFace(family, bytes, { weight }).load());
    },

    // An image element stays compressed until it is drawn.
    loadImage: (path, bytes) =>
      new Promise((resolve) => {
        const image = new Image();
        image.onload = () => resolve(void images.set(path, image));
        image.onerror = () => resolve();
        image.src = URL.createObjectURL(new Blob([bytes]));
      }),

    sizeOf: (path) => images.has(path) && [images.get(path).naturalWidth, images.get(path).naturalHeight],

    // `source` is a path or pixels. `part` is the left, top, width and height of what is wanted of it.
    resize(image, width, height, source, sourceWidth, sourceHeight, ...part) {
      const pen = Object.assign(scratch("result", width, height), { imageSmoothingQuality: "high" });
      const whole = typeof source === "string" ? images.get(source) : sheetOf(source, sourceWidth, sourceHeight);
      pen.drawImage(whole, ...part, 0, 0, width, height);
      copyOut(pen, image);
    },
  };
})()
