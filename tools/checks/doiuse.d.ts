// The package ships types that its `exports` do not reach.
declare module 'doiuse' {
  import type { Node, Plugin } from 'postcss';

  export default function doiuse(options: {
    browsers: string[];
    ignore: string[];
    onFeatureUsage: (use: { usage: Node; featureData: { title: string; missing?: string } }) => void;
  }): Plugin;
}
