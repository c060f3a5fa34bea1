dusk_time::dusk_platform!(psp, dynamc, name = Psp);

fn main() {
    dusk_time::Time::<Psp>::dynamic();
}
