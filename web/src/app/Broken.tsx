import { Component, type ReactElement, type ReactNode } from "react";
import { edition, isMissing } from "../device/studyData";
import { Refusal } from "../text/refusal";
import { t } from "../text/words";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Missing } from "../ui/Missing";
import { Screen } from "../ui/Screen";

export function Broken({ error }: { error: unknown }): ReactElement {
  const text = error instanceof Refusal ? error.message : t("Your work is safe. Check your connection, then reload.");
  return (
    <Screen title={t("Sorry")}>
      <Empty icon="offline" title={t("This page did not load")} text={text}>
        <Button look="main" onClick={() => location.reload()}>
          {t("Reload")}
        </Button>
      </Empty>
    </Screen>
  );
}

/** Shows why a screen could not be drawn. A stack that is missing may yet arrive, so it tries again after a sync. */
export class Guard extends Component<{ children: ReactNode }, { error: unknown }> {
  override state: { error: unknown } = { error: null };
  private stopWatching?: () => void;

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override componentDidMount(): void {
    this.stopWatching = edition.watch(() => isMissing(this.state.error) && this.setState({ error: null }));
  }

  override componentWillUnmount(): void {
    this.stopWatching?.();
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === null) return this.props.children;
    return isMissing(error) ? (
      <Missing message={t("It may have been deleted, or it may not have reached this device yet.")} />
    ) : (
      <Broken error={error} />
    );
  }
}
