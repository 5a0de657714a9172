"""The command line, used as a person or a script would."""

import os
import signal
import time
import unittest

from harness import Case

COMMANDS = ["list", "check", "show", "moves", "perft", "compile", "play"]


class Usage(Case):
    def test_help_and_version(self):
        self.assertRegex(self.run_aanca("--version").stdout, r"^aanca \d+\.\d+\.\d+\n$")
        for command in COMMANDS:
            self.assertIn(command, self.run_aanca("--help").stdout)
            self.assertIn(f"aanca {command}", self.run_aanca(command, "--help").stdout)

    def test_bad_usage_is_status_2(self):
        self.assertIn("did you mean 'perft'?", self.run_aanca("preft", "chess", "1", status=2).stderr)
        self.assertIn("goes before the game", self.run_aanca("mine.variant", status=2).stderr)
        self.write("my game.variant", "")
        self.assertIn("in quotes", self.run_aanca("check", "my", "game.variant", status=2).stderr)
        for words in ([], ["perft", "chess"], ["perft", "chess", "x"], ["perft", "chess", "-1"], ["moves", "chess", "--nope"],
                      ["perft", "chess", "1", "--threads", "0"], ["show", "chess", "--seed", "-3"]):
            self.assertEqual(self.run_aanca(*words, status=2).stdout, "")

    def test_bad_input_is_status_1(self):
        self.assertIn("did you mean 'chess37'?", self.run_aanca("moves", "ches37", status=1).stderr)
        self.assertIn("there is no file", self.run_aanca("check", "lost.variant", status=1).stderr)
        self.assertIn("it is a folder", self.run_aanca("check", ".", status=1).stderr)
        self.assertIn("side to move", self.run_aanca("show", "chess", "--fen", "8/8/8/8/8/8/8/8 x", status=1).stderr)
        self.assertIn("'Ke3'", self.run_aanca("moves", "chess", "--moves", "e4 e5 Ke3", status=1).stderr)
        self.assertIn("did you mean 'Knight'?", self.run_aanca("show", "chess", "--piece", "Night", status=1).stderr)
        self.assertIn("'Ke3'", self.json_of("moves", "chess", "--moves", "Ke3", status=1)["diagnostics"][0]["message"])

    def test_colour_is_only_for_a_terminal_that_wants_it(self):
        self.assertNotIn("\x1b", self.run_aanca("show", "chess").stdout)
        self.start("show", "chess")
        self.assertIn("\x1b[", self.read_until("FEN:"))
        self.start("show", "chess", NO_COLOR="1")
        self.assertNotIn("\x1b", self.read_until("FEN:"))


class Reports(Case):
    def test_show(self):
        state = self.json_of("show", "chess", "--moves", "f3 e5 g4 Qh4")
        self.assertEqual((state["check"], state["result"], state["reason"]), (True, "0-1", "checkmate"))
        self.assertEqual(state["fen"], "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3")
        self.assertEqual(self.run_aanca("show", "chess37", "--piece", "rook").stdout.count("Rook on "), 2)

    def test_moves(self):
        position = ["chess", "--fen", "7k/8/8/8/8/8/8/K7 w"]
        self.assertEqual(self.run_aanca("moves", *position).stdout, "a1a2\na1b1\na1b2\n")
        self.assertEqual(self.run_aanca("moves", *position, "--san").stdout, "Ka2\nKb1\nKb2\n")
        self.assertEqual(self.json_of("moves", *position)["moves"][0], {"move": "a1a2", "san": "Ka2"})

    def test_perft(self):
        self.assertEqual(self.run_aanca("perft", "central-point", "4").stdout, "23264\n")
        lines = self.run_aanca("perft", "chess", "3", "--divide", "--no-bulk").stdout.splitlines()
        self.assertEqual((len(lines), lines[0], lines[-1]), (21, "a2a3: 380", "8902"))
        counted = self.json_of("perft", "chess37", "3")
        self.assertEqual((counted["nodes"], type(counted["seconds"])), (1106, float))

    def test_perft_shows_progress_and_stops_at_ctrl_c(self):
        process = self.start("perft", "chess", "12")
        self.read_until("%")
        process.send_signal(signal.SIGINT)
        self.read_until("Stopped")
        self.assertEqual(process.wait(), 130)

    def test_compile(self):
        text = self.run_aanca("compile", "central-point").stdout
        self.assertIn("Pawn promotes in last rank to Knight, Rook, Bishop, Aanca", text)
        self.assertNotIn("Queen", text.replace("where the Queen gives way", ""))
        self.assertIn("Every rule is on the fastest path.", text)
        self.assertIn("captures near a royal piece, or near a path to one", self.run_aanca("compile", "atomic").stdout)
        self.assertEqual(self.json_of("compile", "chess", "--piece", "N")["pieces"][0]["from"]["a1"]["reaches"], ["c2", "b3"])


class Check(Case):
    def test_errors_go_to_standard_error_or_into_json(self):
        self.write("mine.variant", "withot Queen")
        result = self.run_aanca("check", "mine.variant", "chess37", status=1)
        self.assertTrue(result.stderr.startswith("mine.variant:2:1: error: "))
        self.assertIn("chess37: ok", result.stdout)
        found = self.json_of("check", "mine", status=1)["diagnostics"][0]
        self.assertEqual([found[key] for key in ("severity", "file", "line", "column")], ["error", "mine.variant", 2, 1])

    def test_a_false_claim_fails(self):
        self.write("mine.variant", "expect perft 1 = 21")
        self.assertIn("perft 1 is 20", self.run_aanca("check", "mine.variant", status=1).stderr)

    def test_strict_fails_on_warnings_and_not_on_notes(self):
        self.write("mine.variant", "piece Knight N { }")
        self.assertIn("warning", self.run_aanca("check", "mine.variant").stderr)
        self.run_aanca("check", "mine.variant", "--strict", status=1)
        self.assertIn("note", self.run_aanca("check", "chu-shogi", "--strict").stderr)

    def test_watch_follows_a_parent_too(self):
        self.write("parent.variant", "withot Queen")
        (self.folder / "child.variant").write_text("variant Child extends parent")
        process = self.start("check", "child.variant", "--watch")
        self.assertIn("failed", self.read_until("Watching"))
        self.write("parent.variant", "without castling")
        self.assertIn("child.variant: ok", self.read_until("Watching"))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 0)


class Play(Case):
    def test_a_game_to_mate_with_slips_and_a_take_back(self):
        result = self.run_aanca("play", "chess", typed="hlep\nhelp\nf3\ne5\ne5\ng3\nundo\ng4\nQh4\na3\nhistory\nquit\nfen\n")
        self.assertIn("did you mean 'help'?", result.stderr)
        self.assertIn("'e5' is not legal", result.stderr)
        self.assertIn("the game is over", result.stderr)
        self.assertIn("Black wins, 0-1: checkmate.", result.stdout)
        self.assertTrue(result.stdout.endswith("1. f3 e5 2. g4 Qh4#\n"))

    def test_a_shuffle_can_be_had_again(self):
        first = self.run_aanca("play", "chess960", typed="fen\n")
        seed = first.stderr.split()[-1].rstrip(".")
        self.assertEqual(self.run_aanca("play", "chess960", "--seed", seed, typed="fen\n").stdout, first.stdout)

    @unittest.skipIf(os.environ.get("AANCA_EDITLINE") == "0", "built without libedit")
    def test_lines_can_be_edited_completed_and_recalled(self):
        process = self.start("play", "chess", NO_COLOR="1")
        fen = "5N2/PPPPPPPP/RNBQKB1R b"
        for keys, answer in (("Nx\x7ff\t\n", "Black> "), ("fen\n", fen), ("\x1b[A\n", fen)):
            # libedit throws away what is typed before it has taken the terminal over.
            time.sleep(0.5)
            os.write(self.terminal, keys.encode())
            self.read_until(answer)
        time.sleep(0.5)
        os.write(self.terminal, b"quit\n")
        self.assertEqual(process.wait(), 0)
