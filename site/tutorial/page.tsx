import { useLayoutEffect } from "preact/hooks";
import type { PageProps } from "../app/router.ts";
import { Built } from "../manual/built.tsx";
import { Prose } from "../manual/prose.tsx";
import { Icon } from "../ui/index.ts";
import { Exercise } from "./exercise.tsx";
import type { Lesson } from "./lesson.ts";
import { useProgress } from "./progress.ts";
import "./tutorial.css";

function Tutorial({ lessons, id }: { lessons: Lesson[]; id?: string }) {
  const progress = useProgress();
  const at = id ? lessons.findIndex((lesson) => lesson.id === id) : 0;
  const lesson = lessons[at];
  useLayoutEffect(() => {
    document.title = `${lesson?.title ?? "Learn"} · hexarena`;
    scrollTo(0, 0);
  }, [lesson]);

  return (
    <div class="page tutorial">
      <nav aria-label="Lessons">
        <ol class="lessons">
          {lessons.map((step, i) => (
            <li key={step.id}>
              <a
                href={`#/learn/${step.id}`}
                aria-current={i === at ? "step" : undefined}
                data-done={progress.has(step.id)}
              >
                <span class="lesson-number">{progress.has(step.id) ? <Icon name="check" size={14} /> : i + 1}</span>
                <span class="lesson-name">{step.title}</span>
                {progress.has(step.id) && <span class="visually-hidden">(done)</span>}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      {lesson ? (
        <>
          <article class="lesson">
            <Prose html={lesson.html} />
          </article>
          <Exercise key={lesson.id} lesson={lesson} next={lessons[at + 1]} onMet={() => progress.finish(lesson.id)} />
        </>
      ) : (
        <h1>There is no such lesson</h1>
      )}
    </div>
  );
}

export default function TutorialPage({ path: [id] }: PageProps) {
  return (
    <Built<Lesson[]> file="tutorial.json" title="Learn">
      {(lessons) => <Tutorial lessons={lessons} id={id} />}
    </Built>
  );
}
