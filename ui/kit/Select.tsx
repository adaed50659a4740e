import type { ComponentProps } from "preact";

interface Props extends Pick<ComponentProps<"select">, "aria-label"> {
  /** What each value is called, in the order shown. */
  options: Record<string, string>;
  value: string | null;
  /** The empty value is given as null. */
  onChange: (value: string | null) => void;
}

export function Select({ options, value, onChange, ...rest }: Props) {
  return (
    <select
      class="input"
      value={value ?? ""}
      onChange={(event) => onChange(event.currentTarget.value || null)}
      {...rest}
    >
      {Object.entries(options).map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}
