// Answers one request per line: where miniTruco stands after these moves.
// A request is: mode; two scores; mano; turn-up; twelve cards; moves. The answer is JSON.
// Its match runs on a thread and deals at random, so both are bypassed by reflection.
import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.logging.LogManager;
import me.chester.minitruco.core.*;

public class MiniTrucoDriver {
    static final String SUITS = "coep";
    static final List<Integer> tricks = new ArrayList<>();
    static boolean over;

    static class Seat extends Jogador {
        public void rodadaFechada(int number, int result, Jogador leader) {
            if (getPosicao() == 1) tricks.add(result == 3 ? -1 : result - 1);
        }
        public void maoFechada(int[] score) { over = true; }
        public void cartaJogada(Jogador j, Carta c) {}
        public void inicioMao(Jogador j) {}
        public void inicioPartida(int a, int b) {}
        public void vez(Jogador j, boolean b) {}
        public void pediuAumentoAposta(Jogador j, int a, int b) {}
        public void aceitouAumentoAposta(Jogador j, int a, int b) {}
        public void recusouAumentoAposta(Jogador j, int a) {}
        public void jogoFechado(int a, int b) {}
        public void decidiuMaoDeX(Jogador j, boolean a, int b) {}
        public void informaMaoDeX(Carta[] cards) {}
        public void jogoAbortado(int a, int b) {}
    }

    static Field field(String name) throws Exception {
        Field found;
        try { found = PartidaLocal.class.getDeclaredField(name); }
        catch (NoSuchFieldException e) { found = Partida.class.getDeclaredField(name); }
        found.setAccessible(true);
        return found;
    }

    static Object call(PartidaLocal match, String name, Object... arguments) throws Exception {
        for (Method method : PartidaLocal.class.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                method.setAccessible(true);
                return method.invoke(match, arguments);
            }
        }
        throw new NoSuchMethodException(name);
    }

    static Carta card(String code) { return new Carta(code.charAt(0), SUITS.indexOf(code.charAt(1))); }

    static void move(PartidaLocal match, Seat[] seats, int seat, String move) throws Exception {
        boolean deciding = (boolean) call(match, "isAguardandoRespostaMaoDeX");
        if (move.equals("raise")) {
            // A raise given as an answer is an acceptance, then a new call by that seat.
            int due = (int) field("posJogadorDaVez").get(match);
            match.respondeAumento(seats[seat], true);
            field("posJogadorDaVez").set(match, seat + 1);
            match.aumentaAposta(seats[seat]);
            field("posJogadorDaVez").set(match, due);
        } else if (move.equals("accept") || move.equals("decline")) {
            for (Seat answering : List.of(seats[seat], seats[(seat + 2) % 4])) {
                if (deciding) match.decideMaoDeX(answering, move.equals("accept"));
                else match.respondeAumento(answering, move.equals("accept"));
            }
        } else {
            Carta played = card(move);
            played.setFechada(move.length() > 2);
            field("jogadorQueJogou").set(match, seats[seat]);
            field("cartaJogada").set(match, played);
            call(match, "processaJogada");
        }
    }

    static String handle(String[] asked) throws Exception {
        PartidaLocal match = new PartidaLocal(false, false, asked[0]);
        Seat[] seats = {new Seat(), new Seat(), new Seat(), new Seat()};
        for (Seat seat : seats) match.adiciona(seat);
        int[] score = (int[]) field("pontosEquipe").get(match);
        score[0] = Integer.parseInt(asked[1]);
        score[1] = Integer.parseInt(asked[2]);
        call(match, "iniciaMao", seats[Integer.parseInt(asked[3])]);
        match.setManilha(card(asked[4]));
        for (int seat = 0; seat < 4; seat++) {
            int at = 5 + 3 * seat;
            seats[seat].setCartas(new Carta[] {card(asked[at]), card(asked[at + 1]), card(asked[at + 2])});
        }
        tricks.clear();
        over = false;
        for (int at = 17; at < asked.length; at++) {
            move(match, seats, asked[at].charAt(0) - '0', asked[at].substring(2));
        }
        Jogador caller = (Jogador) field("jogadorPedindoAumento").get(match);
        boolean[] deciders = (boolean[]) field("aguardandoRespostaMaoDeX").get(match);
        int answering = caller != null ? caller.getPosicao() % 2 : deciders[0] ? 0 : deciders[1] ? 1 : -1;
        Modo mode = (Modo) field("modo").get(match);
        int value = (int) field("valorMao").get(match);
        int next = mode.valorSeHouverAumento(caller == null ? value : mode.valorSeHouverAumento(value));
        return String.format(
            "{\"over\":%b,\"score\":%s,\"tricks\":%s,\"due\":%d,\"answering\":%d,\"face_down\":%b,\"next\":%d}",
            over, Arrays.toString(score), tricks, match.getJogadorDaVez().getPosicao() - 1, answering,
            !over && (boolean) call(match, "isPodeFechada"), next);
    }

    public static void main(String[] arguments) throws Exception {
        LogManager.getLogManager().reset();
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = lines.readLine()) != null; ) System.out.println(handle(line.split(" ")));
    }
}
