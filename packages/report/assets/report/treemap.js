/**
 * Divides a rectangle among nodes by their `lines`, in strips of near-square tiles. Each tile's box
 * is given in shares of the rectangle.
 */
export function layOut(nodes, width, height) {
  const sorted = nodes
    .filter(({ lines }) => lines > 0)
    .sort((first, second) => second.lines - first.lines);
  const scale = (width * height) / total(sorted.map(({ lines }) => lines));
  const areas = sorted.map(({ lines }) => lines * scale);
  const boxes = [];
  let x = 0;
  let y = 0;

  while (boxes.length < areas.length) {
    const isColumn = width - x > height - y;
    const side = isColumn ? height - y : width - x;
    const strip = nextStrip(areas, boxes.length, side);
    const depth = total(strip) / side;
    let offset = 0;
    for (const area of strip) {
      const length = area / depth;
      boxes.push(isColumn ? [x, y + offset, depth, length] : [x + offset, y, length, depth]);
      offset += length;
    }
    if (isColumn) x += depth;
    else y += depth;
  }
  return boxes.map(([left, top, across, down], index) => ({
    node: sorted[index],
    box: { x: left / width, y: top / height, width: across / width, height: down / height },
  }));
}

/** Takes areas for as long as that makes the strip's most stretched tile squarer. */
function nextStrip(areas, start, side) {
  const stretch = (end) => {
    const depthSquared = (total(areas.slice(start, end)) / side) ** 2;
    return Math.max(areas[start] / depthSquared, depthSquared / areas[end - 1]);
  };
  let end = start + 1;
  while (end < areas.length && stretch(end + 1) <= stretch(end)) end++;
  return areas.slice(start, end);
}

function total(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0);
}
