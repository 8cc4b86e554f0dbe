import type { ButtonHTMLAttributes, ReactElement } from "react";
import { Icon, type IconName } from "./Icon";
import { Link, type LinkProps } from "./Link";

interface Appearance {
  /** A screen has one main button. */
  look?: "main" | "plain" | "quiet" | "danger" | "good" | "bad";
  icon?: IconName;
}

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>;

export function Button({ look = "plain", icon, children, ...rest }: ButtonProps & Appearance): ReactElement {
  return (
    <button type="button" className={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function ButtonLink({ look = "plain", icon, children, ...rest }: LinkProps & Appearance): ReactElement {
  return (
    <Link className={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

export function IconButton({ icon, label, ...rest }: ButtonProps & { icon: IconName; label: string }): ReactElement {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function IconLink({ icon, label, to }: { icon: IconName; label: string; to: string }): ReactElement {
  return (
    <Link to={to} className="icon-button" aria-label={label} title={label}>
      <Icon name={icon} />
    </Link>
  );
}
