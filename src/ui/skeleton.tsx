/** Placeholders of the given heights, in rem. Give them the shape of what follows, so that nothing jumps. */
export const Skeleton = ({ heights }: { heights: number[] }) => (
  <div className="stack" role="status" aria-label="Đang tải">
    {heights.map((height) => (
      <div className="skeleton" style={{ height: `${height}rem` }} />
    ))}
  </div>
);
