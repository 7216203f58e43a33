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
  private readonly options;
  /** The call that came from Check, for as long as the field holds it. */
  private checkedCall?: string;

  /** Changed is called when the same thing is to be stepped in another way. */
  constructor(start: () => void, changed: () => void) {
    this.short = checkbox("Calls only", changed);
    this.normalOrder = checkbox("Normal order", changed);
    this.options = html("div", { class: "row options" }, this.short.label, this.normalOrder.label);
    for (const radio of Object.values(this.models)) {
      radio.addEventListener("change", () => {
        this.update();
        changed();
      });
    }
    this.element = form({ class: "setup" }, start,
      html("div", { class: "segments", role: "radiogroup", "aria-label": "Model" },
        html("label", {}, this.models.substitution, "Substitution"), html("label", {}, this.models.environment, "Environment")),
      html("div", { class: "row expression" }, this.input, html("button", {}, "Start")),
      this.options);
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

  forgetCheckedCall(): void {
    if (this.expression === this.checkedCall) this.input.value = "";
  }

  setModel(model: Model): void {
    this.models[model].checked = true;
    this.update();
  }

  private update(): void {
    const isEnvironment = this.models.environment.checked;
    this.options.hidden = isEnvironment;
    this.input.placeholder = isEnvironment ? "An expression, or the whole file" : "An expression, or the file's last";
  }
}
