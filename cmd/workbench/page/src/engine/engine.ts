import { messageOf } from "../dom";
import { site } from "../site";
import { runtime } from "./download";
import type { Control, Event, Item, Job, Outcome } from "./protocol";

/** Who is told what a job prints and asks. */
export interface Audience {
  print(items: Item[]): void;
  ask(asksForCard: boolean): void;
  progress?(text: string): void;
}

/** An outcome that the page made up has isLost: the worker has gone, with all that it held. */
export type Ending = Outcome & { isLost?: boolean };

/** How long a worker may be silent after Stop before it is taken to be stuck. */
const patienceMs = 3000;

const stopped: Ending = { stopped: true, failure: { message: "stopped" } };

/** An Engine is one worker, which does jobs in turn. It starts another whenever it has lost one. */
export class Engine {
  private static readonly all: Engine[] = [];
  /** Is called when any engine starts or ends a job. */
  static onActivity = (): void => undefined;

  static get isAnyBusy(): boolean {
    return Engine.all.some((engine) => engine.isBusy);
  }

  static stopAll(): void {
    for (const engine of Engine.all) engine.stop();
  }

  private worker?: Worker;
  /** The first job is the one in progress. */
  private jobs: { job: Job; audience?: Audience; isSent?: boolean; end: (ending: Ending) => void }[] = [];
  private watchdog?: number;
  /** WebAssembly never gives memory back, so a worker that has taken much is replaced when a job starts afresh. */
  private isBloated = false;
  /** The pulse that the worker is waiting to have answered, known by its output. */
  private pulse?: Item[];

  /** A disposable engine keeps nothing between jobs, so its worker is simply ended after each, and by Stop. */
  constructor(private readonly isDisposable = false) {
    Engine.all.push(this);
  }

  get isBusy(): boolean {
    return this.jobs.length > 0;
  }

  /** Starts the worker ahead of its first job. */
  async prepare(): Promise<Worker> {
    const { module, workerScript } = await runtime();
    if (!this.worker) {
      const worker = (this.worker = new Worker(workerScript));
      worker.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data) as Event);
      worker.onerror = (event) => this.receive({ type: "crash", reason: event.message || "it could not be started" });
      worker.postMessage(module);
      worker.postMessage(JSON.stringify({ type: "give", given: site.given }));
    }
    return this.worker;
  }

  do(job: Job, audience?: Audience): Promise<Ending> {
    return new Promise((end) => {
      if (this.jobs.push({ job, audience, end }) === 1) void this.startJob();
    });
  }

  /** Ends the job in progress, and drops those that wait. */
  stop(): void {
    for (const waiting of this.jobs.splice(1)) waiting.end({ stopped: true });
    if (this.jobs[0]?.isSent && !this.isDisposable) {
      this.send({ type: "stop" });
      this.resume();
      if (this.watchdog === undefined) this.watch();
    } else if (this.isBusy) {
      this.endJob(stopped);
    }
  }

  /** Gives the program a line of input, or with null, the end of its input. */
  answer(text: string | null): void {
    this.send(text === null ? { type: "endInput" } : { type: "answer", text });
  }

  private send(message: Job | Control): void {
    this.worker?.postMessage(JSON.stringify(message));
  }

  private async startJob(): Promise<void> {
    Engine.onActivity();
    const first = this.jobs[0];
    if (!first) return;
    if (this.isBloated && (first.job.type === "run" || first.job.type === "step")) this.discardWorker();
    try {
      await this.prepare();
      if (this.jobs[0] !== first) return;
      first.isSent = true;
      this.send(first.job);
    } catch (error) {
      if (this.jobs[0] === first) this.endJob({ failure: { message: `Pontoon could not be loaded: ${messageOf(error)}` } });
    }
  }

  private endJob(ending: Ending): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    this.isBloated = ending.isBloated ?? false;
    if (this.isDisposable || ending.isLost) this.discardWorker();
    this.jobs.shift()?.end(ending);
    void this.startJob();
  }

  private discardWorker(): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = this.pulse = undefined;
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.lose("Pontoon did not answer Stop, and has been restarted"), patienceMs);
  }

  private lose(message: string): void {
    this.endJob({ isLost: true, failure: { message, notes: [{ text: "your files are as you left them, but what had been run is gone" }] } });
  }

  private receive(event: Event): void {
    if (event.type === "crash") {
      this.lose(`Pontoon crashed (${event.reason}), and has been restarted`);
      return;
    }
    const audience = this.jobs[0]?.audience;
    if (event.items.length > 0) audience?.print(event.items);
    if (event.type === "done") {
      this.endJob(event.outcome);
    } else if (event.type === "ask") {
      audience?.ask(event.asksForCard ?? false);
    } else {
      audience?.progress?.(event.progress ?? "");
      if (this.watchdog !== undefined) this.watch();
      this.resumeAfter(event.items);
    }
  }

  /** A program that has printed goes on once that has been drawn, so that it cannot outrun the page. */
  private resumeAfter(items: Item[]): void {
    this.pulse = items;
    const resume = () => {
      if (this.pulse === items) this.resume();
    };
    if (items.length === 0 || document.hidden || this.watchdog !== undefined) {
      resume();
      return;
    }
    // A picture is decoded after its frame, so it gets longer. The timer also serves a tab that is hidden meanwhile.
    if (!items.some(({ kind }) => kind === "picture")) requestAnimationFrame(resume);
    setTimeout(resume, 80);
  }

  private resume(): void {
    if (this.pulse) this.send({ type: "resume" });
    this.pulse = undefined;
  }
}
