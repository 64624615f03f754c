import { Button } from "../ui/index.ts";
import { type Playback, speeds } from "./playback.ts";

interface TimelineProps {
  playback: Playback;
  index: number;
  turn: number;
  onSeek(index: number): void;
  onToggle(): void;
}

export function Timeline({ playback, index, turn, onSeek, onToggle }: TimelineProps) {
  const last = playback.last.value;
  const playing = playback.playing.value;
  const speed = playback.speed.value;
  const common = { variant: "quiet", disabled: last === 0 } as const;
  const faster = () => {
    playback.speed.value = speeds[(speeds.indexOf(speed) + 1) % speeds.length] ?? 1;
  };
  return (
    <div class="timeline">
      <Button {...common} icon={playing ? "pause" : "play"} label={playing ? "Pause" : "Play"} onClick={onToggle} />
      <Button {...common} small icon="left" label="Previous action" onClick={() => onSeek(index - 1)} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Turn ${turn}`}
        style={{ "--played": `${(100 * index) / (last || 1)}%` }}
        max={last}
        value={index}
        disabled={last === 0}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
      <Button {...common} small icon="right" label="Next action" onClick={() => onSeek(index + 1)} />
      <Button {...common} small icon="last" label="Skip to the end" onClick={() => onSeek(last)} />
      <Button variant="quiet" small class="timeline-speed" label={`Speed: ${speed}×`} onClick={faster}>
        {`${speed}×`}
      </Button>
    </div>
  );
}
