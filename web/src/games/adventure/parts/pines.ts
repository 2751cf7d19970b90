/** A row of pines that stand on `ground`, as one path. */
export function pines(width: number, ground: number, height: number): string {
  const step = height / 2.6;
  const trees = Array.from({ length: Math.ceil(width / step) + 1 }, (_, n) => {
    const tall = height * (0.6 + ((n * n * 7) % 11) / 27);
    const [w, h] = [tall / 4, tall / 3];
    return `M${n * step} ${ground - tall}l${w / 2} ${h}h${-w / 4}l${w / 2} ${h}h${-w / 4}l${w / 2} ${h}h${-2 * w}l${w / 2} ${-h}h${-w / 4}l${w / 2} ${-h}h${-w / 4}z`;
  });
  return `${trees.join("")}M0 ${ground}h${width}v200H0z`;
}
