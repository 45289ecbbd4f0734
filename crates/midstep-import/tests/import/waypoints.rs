//! Waypoint tables.

use midstep_import::{Error, Waypoints, read_waypoints};

use crate::assert_refused;

fn read(text: &str) -> Result<Waypoints, Error> {
    read_waypoints(text.as_bytes())
}

#[test]
fn two_coordinates_are_found_by_name_or_position_and_nothing_else_is_taken_for_z() {
    for text in [
        "x,y\n1.5,-2\n3,4\n",
        "Y\tX\n-2\t1.5\n4\t3",
        "# x_m,y_m,w_tr_right_m,w_tr_left_m\n1.5,-2,7,7\n3,4,7,7\n",
        "# 1f3a\n# s_m; x_m; y_m; psi_rad; vx_mps\n0; 1.5; -2; 1; 9\n5; 3; 4; 1; 9\n",
        "id,PosX,PosY,speed,x_speed,size\n1,1.5,-2,9,9,9\n2,3,4,9,9,9\n",
        "name;X (m);Y (m)\na;1,5;\u{2212}2\nb;3;4\n",
        "Plot of x and y\n\nx,y,note\n1.5,-2,start\n# moved\n3,4\n",
        "# x y\n 1.5  -2\n 3     4\n",
        "1.5,-2\n3,4\n",
        "1,5;-2\n3;4\n",
        "1,5 -2\n3 4\n",
        "1.5, -2\n3, 4\n",
        "Lap 3 of 5\n# Monza, Italy\n1.5,-2\n3,4\n",
        "x,y,grip\n[m],[m],-\n1.5,-2,1\n3,4,1\n",
        "a,1.5,-2\nb,3,4\n",
        "x,y\n-,-\n1.5,-2\n3,4\n",
    ] {
        let found = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(found.points(), [[1.5, -2.0, 0.0], [3.0, 4.0, 0.0]], "{text:?}");
        assert_eq!((found.dimensions(), found.warnings().len()), (2, 0), "{text:?}");
    }
}

#[test]
fn three_coordinates_are_found_by_name_or_position() {
    for text in [
        "1,2,3\n4,5,6\n",
        "t,z_m,x_m,y_m\n0,3,1,2\n1,6,4,5\n",
        "position.x,position.y,position.z,rotation.x\n1,2,3,0\n4,5,6,0\n",
    ] {
        let found = read(text).unwrap();
        assert_eq!(
            (found.dimensions(), found.points()),
            (3, &[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]][..])
        );
    }
}

#[test]
fn a_table_whose_coordinates_are_in_doubt_is_refused() {
    assert_refused(read("time,speed\n1,2\n3,4\n"), &["line 1", "names x and y"]);
    assert_refused(read("x,z\n1,2\n3,4\n"), &["line 1", "names x and y"]);
    assert_refused(read("1,2,3,4\n5,6,7,8\n"), &["line 1", "numbers in 4"]);
    assert_refused(read("x,y,X\n1,2,3\n4,5,6\n"), &["line 1", "columns 1 and 3"]);
    assert_refused(read("x,y\n1,5,2,5\n3,5,4,5\n"), &["line 2", "decimal"]);
    assert_refused(read("1,2\n3,4,5\n6,7\n"), &["line 2", "only 2"]);
    assert_refused(read("n/a,2,3\n4,5,6\n7,8,9\n"), &["line 1", "column 1", "n/a"]);
    assert_refused(read("1,oops\n3,4\n5,6\n"), &["line 1", "oops"]);
}

#[test]
fn a_bad_coordinate_names_its_line_and_column() {
    for cell in ["NaN", "-inf", "1e999", "far"] {
        assert_refused(read(&format!("x,y\n0,0\n\n1,{cell}\n2,2\n")), &["line 4", "\"y\"", cell]);
    }
    assert_refused(read("x,y\n１,2\n3,4\n5,6\n"), &["line 2", "a number"]);
    assert_refused(read("NaN,0\n1,1\n2,2\n"), &["line 1", "finite"]);
    assert_refused(read("1,2,3\n4,5\n6,7,8\n"), &["line 2", "column 3 is missing"]);
}

#[test]
fn too_few_points_are_refused() {
    assert_refused(read("x,y\n"), &["too few points: found 0"]);
    assert_refused(read("1,2\n"), &["too few points: found 1"]);
}

#[test]
fn a_last_row_cut_short_is_skipped_with_a_warning() {
    for tail in ["5", "5,", "5\n"] {
        let found = read(&format!("x,y\n1,2\n3,4\n{tail}")).unwrap();
        assert_eq!((found.points().len(), found.warnings().len()), (2, 1));
    }
}

#[test]
fn a_row_of_totals_is_not_a_point() {
    let found = read("name,x,y\na,1,2\nb,3,4\nTotal,4,6\n").unwrap();
    assert_eq!(found.points().len(), 2);
    assert!(found.warnings()[0].starts_with("line 4: "));
}
