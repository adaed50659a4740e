import { Target } from "lucide-preact";
import { LinkButton } from "../../kit";
import { href, place } from "../../shell/router";

export function Practise({ deck, title, primary }: { deck: string; title: string; primary?: boolean }) {
  const address = href(`/drills/${deck}`, { person: place.value.query.get("person") });
  return (
    <LinkButton variant={primary ? "primary" : undefined} icon={Target} href={address}>
      Practise<span class="sr-only">: {title}</span>
    </LinkButton>
  );
}
