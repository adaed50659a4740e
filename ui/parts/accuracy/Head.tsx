/** A table's head: the first `words` columns hold text, and the rest figures. */
export function Head({ names, words = 1 }: { names: string[]; words?: number }) {
  return (
    <thead>
      <tr>
        {names.map((name, index) => (
          <th key={name} scope="col" class={index < words ? undefined : "right"}>
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
