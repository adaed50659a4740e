/** A game's moves and variations, linked so that they can be walked. */
import type { ShownMove } from "./shown";

/** A move of the game, or one of the variations that start in its stead. Ply 0 is the starting position. */
export interface Place {
  ply: number;
  /** The variation's moves up to here, so that the place outlasts changes to other variations. */
  line?: string;
}

export interface TreeNode extends Place {
  /** Its indexes into moves and variations in turn, as `plywise.game.paths` has them. */
  path: number[];
  move?: ShownMove;
  parent?: TreeNode;
  next?: TreeNode;
  /** The moves that are given in this position, this one among them. */
  choices: TreeNode[];
  variations: { comment?: string; nodes: TreeNode[] }[];
}

interface Tree {
  /** By ply. */
  main: TreeNode[];
  byKey: Map<string, TreeNode>;
}

export function keyOf({ ply, line }: Place): string {
  return line ? `${ply} ${line}` : `${ply}`;
}

const trees = new WeakMap<ShownMove[], Tree>();

export function treeOf(moves: ShownMove[]): Tree {
  const known = trees.get(moves);
  if (known) return known;
  const root: TreeNode = { ply: 0, path: [], choices: [], variations: [] };
  const byKey = new Map([[keyOf(root), root]]);
  const link = (line: ShownMove[], from: TreeNode, path: number[], rival?: TreeNode): TreeNode[] => {
    let parent = from;
    return line.map((move, index) => {
      const instead = index ? undefined : rival;
      const node: TreeNode = {
        ply: parent.ply + 1,
        path: [...path, index],
        move,
        parent,
        choices: instead?.choices ?? [],
        variations: [],
      };
      if (rival) {
        node.ply = rival.ply;
        node.line = parent.line ? `${parent.line} ${move.san}` : move.san;
      }
      // A file may give the same move twice in one position.
      while (byKey.has(keyOf(node))) node.line += "'";
      byKey.set(keyOf(node), node);
      node.choices.push(node);
      if (!instead) parent.next = node;
      const before = parent;
      node.variations = (move.variations ?? []).map(({ comment, moves }, number) => ({
        comment,
        nodes: link(moves, before, [...node.path, number], node),
      }));
      parent = node;
      return node;
    });
  };
  const tree = { main: [root, ...link(moves, root, [])], byKey };
  trees.set(moves, tree);
  return tree;
}

/** A place that is not there, or no longer, gives the nearest one before it. */
export function nodeAt({ main, byKey }: Tree, { ply, line = "" }: Place): TreeNode {
  const inGame = main[Math.max(0, Math.min(main.length - 1, ply || 0))] as TreeNode;
  for (const moves = line.split(" "); moves.length; moves.pop()) {
    const node = byKey.get(keyOf({ ply, line: moves.join(" ") }));
    if (node) return node;
  }
  return inGame;
}

/** The nodes from the first move up to this one. */
export function wayTo(node: TreeNode): TreeNode[] {
  const way = [];
  for (let at = node; at.parent; at = at.parent) way.push(at);
  return way.reverse();
}
