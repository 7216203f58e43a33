import { checkbox, form, html, verbatim } from "../dom";
import type { Model, Stepping } from "../engine/protocol";

/** The form that says what to step, and by which model. */
export class Setup {
  readonly element: HTMLElement;
  private readonly input = html("input", { ...verbatim, "aria-label": "Expression to step" });
  private readonly models: Record<Model, HTMLInputElement> = {
    substitution: html("input", { type: "radio", name: "model", checked: true }),
    environment: html("input", { type: "radio", name: "model" }),
  };
  private readonly short;
  private readonly normalOrder;
  /** The call that came from Check, for as long as the field holds it. */
  private checkedCall?: string;

  /** Changed is called when the same thing is to be stepped in another way. */
  constructor(start: () => void, changed: () => void) {
    this.short = checkbox("Calls only", changed);
    this.normalOrder = checkbox("Normal order", changed);
    for (const radio of Object.values(this.models)) {
      radio.addEventListener("change", () => {
        this.update();
        changed();
      });
    }
    this.element = form({ class: "setup" }, start,
      html("div", { class: "row" }, this.input, html("button", {}, "Start")),
      html("div", { class: "row wrap" },
        html("div", { class: "segments", role: "radiogroup", "aria-label": "Model" },
          html("label", {}, this.models.substitution, "Substitution"), html("label", {}, this.models.environment, "Environment")),
        this.short.label, this.normalOrder.label));
    this.update();
  }

  get expression(): string {
    return this.input.value.trim();
  }

  get stepping(): Stepping {
    return {
      model: this.models.environment.checked ? "environment" : "substitution",
      short: this.short.input.checked,
      normalOrder: this.normalOrder.input.checked,
      fromCheck: this.expression === this.checkedCall,
    };
  }

  setCheckedCall(call: string): void {
    this.input.value = this.checkedCall = call.replace(/\s*\n\s*/g, " ");
  }

  setModel(model: Model): void {
    this.models[model].checked = true;
    this.update();
  }

  private update(): void {
    const isEnvironment = this.models.environment.checked;
    this.short.label.hidden = this.normalOrder.label.hidden = isEnvironment;
    this.input.placeholder = isEnvironment ? "An expression, or the whole file" : "An expression, or the file's last";
  }
}
