import { useId } from "preact/hooks";
import type { Review, Scale, ScaleGuide } from "../../api";
import { Field, SIDES } from "../../kit";
import { href } from "../../shell/router";
import { choose, isChosen, SCALE_NAMES, scale } from "../../state/scale";
import { figure } from "./figure";
import { Head } from "./Head";

/** The game on every scale, where the headline scale and the curve are chosen. */
export function Choices({ review, guide }: { review: Review; guide?: ScaleGuide }) {
  const group = useId();
  const pick = (key: Scale) => {
    scale.value = key;
  };
  return (
    <>
      <table class="table scales-all">
        <Head names={["Headline scale", "White", "Black"]} />
        <tbody>
          {(Object.keys(SCALE_NAMES) as Scale[]).map((key) => (
            <tr key={key}>
              <th scope="row">
                <label class="check">
                  <input type="radio" name={group} checked={key === scale.value} onChange={() => pick(key)} />
                  {SCALE_NAMES[key]}
                </label>
              </th>
              {SIDES.map((side) => (
                <td key={side} class="right">
                  {figure(review[side].accuracy[key])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {guide && <p class="small muted">{guide.scales[scale.value].text}</p>}
      {guide && <CurveChoice curves={guide.curves} />}
      <p class="row small scales-links">
        <a href={href("/calculator", { game: review.id })}>Open in the calculator</a>
        <a href={href("/curves")}>Compare or fit curves</a>
      </p>
    </>
  );
}

function CurveChoice({ curves }: Pick<ScaleGuide, "curves">) {
  const chosen = curves.find(isChosen);
  return (
    <Field
      label="Curve for win%, losses and labels"
      hint={`${chosen?.about ?? ""} No accuracy depends on it.`}
    >
      <select
        class="input"
        value={chosen?.key}
        onChange={({ currentTarget }) => {
          const picked = curves[currentTarget.selectedIndex];
          if (picked) choose(picked);
        }}
      >
        {curves.map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}
